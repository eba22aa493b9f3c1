# arc-evolve program, format 1
background(black)
then paint {
  azure where link(straight, scene) | smooth | largest_block(1);
}
