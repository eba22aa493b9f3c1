background(colour)
then paint {
  connect(straight);
}
