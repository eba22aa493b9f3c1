# arc-evolve program, format 1
background(black)
then paint {
  blue where not runs(straight, 2) and scene;
}
