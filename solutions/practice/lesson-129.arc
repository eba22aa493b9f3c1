background(orange)
then paint {
  red where runs(diagonal, 4);
  yellow where runs(diagonal, 4) | extend;
}
