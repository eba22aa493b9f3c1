# arc-evolve program, format 1
background(black)
then paint {
  black where drop(red) | drop(blue);
  drop(red) | drop(blue) | gather(scene);
}
