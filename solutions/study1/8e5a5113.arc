# arc-evolve program, format 1
background(black)
then paint {
  rotate(halfway);
  gaps | find(scene | drop(grey) | pivot(clockwise, self), recoloured);
}
