# arc-evolve program, format 1
background(black)
then paint {
  drop(red) | trail(horizontal, 1);
  keep(red) | ray(vertical);
}
