# arc-evolve program, format 1
background(black)
then paint {
  red where main | interior(all);
  blue where interior(all);
}
