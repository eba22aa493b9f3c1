# arc-evolve program, format 1
background(colour)
then paint {
  connect(straight);
  crowded(straight, 1) | solid where connect(straight) | ring(all);
  ring(diagonal) | connect(straight);
}
