background(black)
then paint {
  keep(blue) | flood(scene);
}
