# arc-evolve program, format 1
background(black)
then paint {
  yellow where interior(all) | ring(straight);
  red where interior(all);
  blue where scene;
}
