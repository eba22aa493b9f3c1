background(black)
then paint {
  keep(green) | shift(toward(rest), 1);
  black where keep(green);
}
