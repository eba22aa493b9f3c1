# arc-evolve program, format 1
background(black)
then paint {
  keep(red) | travel(up, dodging_right, scene);
}
