background(black)
then paint {
  keep(red) | symmetrise(both_ways, rest);
}
