background(colour)
then paint {
  rotate(halfway);
}
