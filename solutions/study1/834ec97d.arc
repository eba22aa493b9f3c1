# arc-evolve program, format 1
background(black)
then paint {
  yellow where contours(horizontal, 2) | trail(up, 1);
  shift(down, 1);
}
