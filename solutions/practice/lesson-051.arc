# arc-evolve program, format 1
background(colour)
then paint {
  keep(grey) | substitute(scene, turned);
}
