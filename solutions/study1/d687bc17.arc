# arc-evolve program, format 1
background(black)
then paint {
  connect(straight) where border | ring(diagonal);
  black where not border;
}
