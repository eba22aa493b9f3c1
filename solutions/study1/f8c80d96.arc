# arc-evolve program, format 1
background(black)
then against(grey)
then paint {
  facing(scene | marked) {
    rings
  };
}
