# arc-evolve program, format 1
background(colour)
then paint {
  motley | complete(scaled);
}
