# arc-evolve program, format 1
background(black)
then paint {
  ray(right);
}
then paint {
  furthest(right) | ray(down);
}
