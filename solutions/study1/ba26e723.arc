# arc-evolve program, format 1
background(black)
then paint {
  magenta where alternate(right, 3);
}
