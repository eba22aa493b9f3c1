# arc-evolve program, format 1
background(black)
then facing(scene | long_axis) {
  clear | paint {
    shift(down, 2);
    keep(green);
  }
}
