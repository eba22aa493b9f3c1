background(colour)
then paint {
  backdrop where specks;
  specks | ring(straight);
  connect(straight);
  connect(straight) | grow(all) where blocks(2, 2) | ring(straight);
}
