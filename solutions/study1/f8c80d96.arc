# arc-evolve program, format 1
background(black)
then against(grey)
then facing(scene | marked) {
  rings
}
