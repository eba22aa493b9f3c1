# arc-evolve program, format 1
background(black)
then paint {
  black where specks;
}
then paint {
  earlier | connect(straight) where ring(all);
}
