# arc-evolve program, format 1
background(black)
then paint {
  green where objects(plain) | filter(hole_count, largest) | union;
}
