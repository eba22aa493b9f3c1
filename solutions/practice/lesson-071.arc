background(black)
then paint {
  black where part(down);
  part(down) | complete(exact) | shift(down, 1);
}
