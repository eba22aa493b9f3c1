# arc-evolve program, format 1
background(black)
then paint {
  connect(straight) | specks;
  connect(straight) | neighboured(straight, 1) where not specks | ring(all);
}
