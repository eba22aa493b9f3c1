# arc-evolve program, format 1
background(black)
then holes | crop
then paint {
  earlier | symmetrise(both_ways, self);
}
