# arc-evolve program, format 1
background(black)
then paint {
  blue where boxes and not scene;
}
