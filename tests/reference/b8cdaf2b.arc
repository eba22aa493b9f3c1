background(black)
then paint {
  keep(rarest) | shift(up, 1) | spokes(diagonal) where not scene;
}
