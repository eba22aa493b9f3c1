# arc-evolve program, format 1
background(colour)
then clear | paint {
  mend(black, symmetry);
}
then paint {
  prolong;
}
