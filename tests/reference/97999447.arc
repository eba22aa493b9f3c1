background(black)
then paint {
  contours(right, 2);
  grey where ray(right);
}
