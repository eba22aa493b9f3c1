# arc-evolve program, format 1
background(green)
then paint {
  green where outline | contours(straight, 2) and furthest(vertical) | contours(straight, 2);
  green where furthest(up) | ray(diagonal) and not outline | contours(straight, 2) | shift(down_left, 1);
}
