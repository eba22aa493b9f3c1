background(black)
then paint {
  connect(straight);
}
