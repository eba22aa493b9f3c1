background(black)
then paint {
  orange where trail(up_left, 1) | trail(up_right, 1) and contours(horizontal, 2);
  azure where trail(up_left, 1) | trail(up_right, 1);
}
