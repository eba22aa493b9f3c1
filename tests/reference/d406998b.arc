background(black)
then paint {
  green where alternate(left, 2);
}
