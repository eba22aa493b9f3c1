background(black)
then paint {
  green where not contours(all, 3) | ring(all) | holes and ring(all) | ring(all);
}
