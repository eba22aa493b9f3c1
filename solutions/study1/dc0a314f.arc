# arc-evolve program, format 1
background(black)
then keep(green) | crop
then paint {
  earlier | rotate(halfway);
}
