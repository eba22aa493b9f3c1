background(black)
then paint {
  blue where ring(all);
}
