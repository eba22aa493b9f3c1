# arc-evolve program, format 1
background(magenta)
then clear | paint {
  blocks(2, 2) | grow(straight) where not connect(all) | beam(straight, scene);
}
