background(black)
then clear | paint {
  grey where runs(horizontal, 3);
}
