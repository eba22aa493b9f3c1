background(black)
then paint {
  red where interior(all);
}
