# arc-evolve program, format 1
background(black)
then paint {
  green where fan(up);
  blue where ray(down_left);
}
