# arc-evolve program, format 1
background(orange)
then paint {
  connect(straight) | ring(all);
}
