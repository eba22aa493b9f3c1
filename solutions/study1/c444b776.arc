# arc-evolve program, format 1
background(black)
then facing(scene | marked) {
  paint {
    panels | share(one) | union;
  }
}
