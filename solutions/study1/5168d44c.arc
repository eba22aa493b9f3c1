# arc-evolve program, format 1
background(black)
then facing(scene | long_axis) {
  keep(green) | add(scene | shift(down, 2))
}
