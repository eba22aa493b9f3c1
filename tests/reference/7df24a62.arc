background(black)
then paint {
  keep(blue) | box | reveal(scene) | complete(turned);
}
