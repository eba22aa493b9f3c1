background(black)
then paint {
  rarest where not holes | ring(all) and scene;
}
