# arc-evolve program, format 1
background(black)
then paint {
  ray(horizontal) | drop(red);
  keep(red) | ray(vertical);
}
