# arc-evolve program, format 1
background(black)
then paint {
  keep(red) | link(vertical, scene);
  ray(vertical) | keep(blue);
}
