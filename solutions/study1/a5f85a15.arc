# arc-evolve program, format 1
background(black)
then paint {
  yellow where not alternate(right, 2) and scene;
}
