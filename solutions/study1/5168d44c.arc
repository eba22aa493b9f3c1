# arc-evolve program, format 1
background(black)
then facing(scene | long_axis) {
  paint {
    shift(down, 2);
    black where keep(red);
  }
}
