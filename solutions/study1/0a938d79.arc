# arc-evolve program, format 1
background(black)
then facing(scene | opening) {
  symmetrise(both_ways, self) | rings | lines
}
