# arc-evolve program, format 1
background(colour)
then paint {
  connect(straight);
  specks | ring(straight);
  connect(straight) | grow(all) where ring(straight);
  backdrop where specks;
}
