background(black)
then paint {
  red where holes | grow(straight);
  black where holes | ring(diagonal);
}
