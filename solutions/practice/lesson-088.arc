background(blue)
then keep(rarest) | crop
then paint {
  magenta where border and not scene;
}
