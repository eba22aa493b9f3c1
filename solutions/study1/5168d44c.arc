# arc-evolve program, format 1
background(black)
then facing(scene | long_axis) {
  shift(down, 2) | add(scene | keep(green))
}
