# arc-evolve program, format 1
background(black)
then paint {
  azure where keep(red) | ring(straight) and scene;
  black where objects(mixed_strict) | filter(area, largest) | union and keep(red);
}
