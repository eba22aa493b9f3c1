background(black)
then paint {
  green where ray(up_right) | trail(left, 1);
  blue where ray(down_left);
}
