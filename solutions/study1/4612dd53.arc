# arc-evolve program, format 1
background(black)
then paint {
  red where prevail(straight) and not scene;
}
