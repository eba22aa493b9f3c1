# arc-evolve program, format 1
background(black)
then paint {
  reflect(diagonal) | tint(scene | pivot(halfway, self));
}
