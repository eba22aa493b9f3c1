# arc-evolve program, format 1
background(blue)
then paint {
  blue where largest_block(1);
  azure where objects(plain) | filter(area, smallest) | union;
}
