# arc-evolve program, format 1
background(black)
then paint {
  contours(right, 2);
  grey where ray(right);
}
