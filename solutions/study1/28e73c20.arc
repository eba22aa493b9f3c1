# arc-evolve program, format 1
background(green)
then paint {
  green where not border | contours(straight, 2) | shift(down_left, 1) and border | contours(straight, 2);
  green where furthest(right) | ray(diagonal) and border | contours(straight, 2);
  green where not border | contours(horizontal, 2) and not border | contours(straight, 2) | shift(down_left, 1);
}
