background(colour)
then paint {
  motley | complete(scaled);
}
