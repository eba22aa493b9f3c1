background(black)
then paint {
  motley | complete(scaled);
}
