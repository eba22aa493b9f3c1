# arc-evolve program, format 1
background(blue)
then paint {
  blue where main;
  azure where objects(plain) | filter(area, smallest) | union;
}
