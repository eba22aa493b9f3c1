# arc-evolve program, format 1
background(black)
then paint {
  yellow where connect(straight) | ring(all);
}
