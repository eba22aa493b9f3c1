background(black)
then paint {
  keep(blue) | spokes(up_left);
  keep(red) | spokes(down_right);
}
