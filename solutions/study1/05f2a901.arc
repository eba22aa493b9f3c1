# arc-evolve program, format 1
background(black)
then paint {
  black where keep(red);
  keep(red) | approach(scene);
}
