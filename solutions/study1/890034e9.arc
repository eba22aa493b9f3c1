# arc-evolve program, format 1
background(colour)
then paint {
  invert | blocks(2, 3) | ring(all);
  keep(azure) | flood(self) where solid | part(right) and holes | blocks(2, 2) | ring(all);
}
