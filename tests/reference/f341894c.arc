background(colour)
then paint {
  magenta where keep(orange) | sight(straight) | keep(blue);
  every_way {
    keep(orange) | sight(down) | keep(blue) | shift(down, 1)
  };
}
