# arc-evolve program, format 1
background(black)
then paint {
  keep(green) | tint(scene | motley) | ring(all);
}
