# arc-evolve program, format 1
background(black)
then paint {
  rarest where not holes | ring(all) and scene;
}
