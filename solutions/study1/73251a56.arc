# arc-evolve program, format 1
background(black)
then paint {
  mend(black, symmetry);
  connect(falling);
}
