# arc-evolve program, format 1
background(colour)
then paint {
  rarest where connect(straight);
}
then paint {
  main | beam(straight, scene);
}
