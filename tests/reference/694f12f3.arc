background(black)
then paint {
  red where objects(plain) | filter(area, largest) | union | interior(all);
  blue where interior(all);
}
