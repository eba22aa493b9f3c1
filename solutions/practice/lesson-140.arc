# arc-evolve program, format 1
background(yellow)
then paint {
  motley | complete(exact);
}
