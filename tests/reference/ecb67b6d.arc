background(orange)
then paint {
  azure where overlapping(runs(diagonal, 3));
}
