background(black)
then paint {
  mend(black, symmetry);
  connect(falling);
}
