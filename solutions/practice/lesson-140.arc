background(yellow)
then paint {
  motley | complete(exact);
}
