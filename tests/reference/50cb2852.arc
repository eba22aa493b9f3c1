background(black)
then paint {
  azure where interior(all);
}
