background(black)
then paint {
  differing(regular) | shift(down_right, 2) | flood(scene);
  black where differing(regular);
}
