background(black)
then paint {
  maroon where connect(horizontal) | trim;
}
