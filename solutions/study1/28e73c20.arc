# arc-evolve program, format 1
background(black)
then paint {
  green where not border | recolour(green) | contours(straight, 2) | shift(down_left, 1) and border | contours(straight, 2);
}
then paint {
  objects(plain) | each(reflect_in(self)) | union;
}
