# arc-evolve program, format 1
background(colour)
then paint {
  rarest where connect(straight) | grow(straight) and not scene;
  rarest where connect(straight) | beam(straight, scene);
}
