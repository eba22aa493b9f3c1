# arc-evolve program, format 1
background(black)
then paint {
  ray(up) | keep(red);
  ray(up) | keep(red) | travel(up, dodging_right, scene);
}
