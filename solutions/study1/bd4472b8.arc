# arc-evolve program, format 1
background(black)
then paint {
  strips(horizontal) | each(shift(down, 2) | rings) | union where not trail(down_right, 1);
}
then paint {
  ray(horizontal);
}
