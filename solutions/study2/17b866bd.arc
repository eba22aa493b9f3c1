# arc-evolve program, format 1
background(black)
then paint {
  outside(regular) | shift(down_right, 2) | flood(scene);
  black where outside(regular);
}
