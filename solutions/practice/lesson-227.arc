background(black)
then paint {
  azure where blocks(2, 2);
}
