# arc-evolve program, format 1
background(black)
then paint {
  grey where fan(vertical) and ring(rising) | ring(all) | extend;
}
