# arc-evolve program, format 1
background(black)
then paint {
  green where alternate(left, 2);
}
