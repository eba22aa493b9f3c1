background(black)
then paint {
  red where main | interior(all);
  blue where interior(all);
}
