# arc-evolve program, format 1
background(black)
then paint {
  furthest(up) | complete(recoloured);
}
