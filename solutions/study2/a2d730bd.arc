# arc-evolve program, format 1
background(colour)
then paint {
  connect(straight);
  specks | ring(straight);
  ring(straight) where connect(straight) | ring(all);
  backdrop where specks;
}
