# arc-evolve program, format 1
background(black)
then scale(2)
then clear | paint {
  earlier;
}
then paint {
  keep(colour) | ray(down_right) where not scene;
}
