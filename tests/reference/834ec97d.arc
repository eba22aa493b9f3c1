background(black)
then paint {
  shift(down, 1);
  yellow where contours(horizontal, 2) | trail(up, 1);
}
