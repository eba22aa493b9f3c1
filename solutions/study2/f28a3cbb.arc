# arc-evolve program, format 1
background(magenta)
then clear | paint {
  blocks(2, 2);
  blocks(2, 2) | grow(straight) where connect(all);
}
