# arc-evolve program, format 1
background(black)
then clear | paint {
  motley;
}
then paint {
  earlier | connect(straight) where ring(all);
}
