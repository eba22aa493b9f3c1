background(black)
then paint {
  azure where border;
}
