# arc-evolve program, format 1
background(black)
then paint {
  keep(red) | sight(straight) | ring(all);
  keep(red) | link(straight, scene);
  red where keep(red) | sight(straight);
}
