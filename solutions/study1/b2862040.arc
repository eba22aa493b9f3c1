# arc-evolve program, format 1
background(maroon)
then paint {
  azure where objects(plain) | filter(hole_count, largest) | union;
}
