# arc-evolve program, format 1
background(orange)
then clear | paint {
  scene where not touching(scene | keep(grey));
  scene where keep(black) | crowded(straight, 2);
  grey where keep(black) | crowded(straight, 2) | ring(straight);
  keep(grey) where not keep(green) | ring(straight);
}
