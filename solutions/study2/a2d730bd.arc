# arc-evolve program, format 1
background(colour)
then paint {
  connect(straight);
  specks | ring(straight);
  crowded(straight, 1) | solid where connect(straight) | grow(all);
}
