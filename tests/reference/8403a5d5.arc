background(black)
then paint {
  contours(right, 2) | trail(up, 1);
  grey where contours(right, 4) | shift(right, 3);
  grey where contours(right, 4) | shift(right, 1) | mirror(top_bottom);
}
