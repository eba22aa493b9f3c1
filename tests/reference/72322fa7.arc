background(black)
then paint {
  motley | complete(exact);
}
