# arc-evolve program, format 1
background(black)
then paint {
  azure where blocks(2, 2);
}
