background(black)
then tile(2, 2)
then paint {
  azure where ring(diagonal);
}
