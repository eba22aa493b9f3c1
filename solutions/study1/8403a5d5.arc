# arc-evolve program, format 1
background(black)
then paint {
  contours(right, 2) | trail(vertical, 1);
  mirror(top_bottom) | dab([......5...5]);
  grey where not dab([......5...5]) and ray(right);
}
