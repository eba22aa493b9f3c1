background(black)
then paint {
  keep(blue) | objects(plain) | settle(down, clear) | union;
  black where keep(blue);
}
