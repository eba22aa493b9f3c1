# arc-evolve program, format 1
background(black)
then paint {
  reflect(all);
}
