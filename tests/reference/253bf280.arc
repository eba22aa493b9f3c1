background(black)
then paint {
  green where connect(straight);
}
