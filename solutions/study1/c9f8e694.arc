# arc-evolve program, format 1
background(grey)
then paint {
  trail(horizontal, 1) where not scene;
}
