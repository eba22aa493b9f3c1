# arc-evolve program, format 1
background(colour)
then repeat {
  paint {
    blue where largest_block(1);
  }
}
