background(colour)
then paint {
  keep(grey) | substitute(scene, turned);
}
