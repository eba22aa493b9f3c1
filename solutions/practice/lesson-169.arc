# arc-evolve program, format 1
background(black)
then paint {
  motley | pace(scene);
}
