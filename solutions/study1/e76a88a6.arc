# arc-evolve program, format 1
background(black)
then paint {
  keep(grey) | substitute(scene, exact);
}
