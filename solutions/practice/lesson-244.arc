# arc-evolve program, format 1
background(black)
then paint {
  green where swell(all, 2) | edge(all);
}
