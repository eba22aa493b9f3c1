# arc-evolve program, format 1
background(black)
then paint {
  green where not ring(all) | boxes;
  green where ring(all) | gaps | largest_block(1);
  green where not boxes and not ring(all) | trail(left, 1);
}
