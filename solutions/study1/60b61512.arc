# arc-evolve program, format 1
background(black)
then paint {
  orange where boxes and not scene;
}
