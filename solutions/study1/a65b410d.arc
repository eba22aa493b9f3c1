# arc-evolve program, format 1
background(black)
then paint {
  green where not trail(up_right, 1) | regions | top and not scene;
  blue where ray(down_left);
}
