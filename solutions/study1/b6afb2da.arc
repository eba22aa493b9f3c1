# arc-evolve program, format 1
background(black)
then paint {
  red where interior(all);
  yellow where not objects(plain) | each(corners) | union and scene;
  blue where scene;
}
