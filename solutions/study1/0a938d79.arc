# arc-evolve program, format 1
background(black)
then facing(scene | solid | long_axis) {
  symmetrise(both_ways, self) | rings | lines
}
