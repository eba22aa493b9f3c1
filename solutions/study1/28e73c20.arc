# arc-evolve program, format 1
background(black)
then paint {
  green where border | contours(straight, 2) | edge(up_right);
}
then paint {
  objects(plain) | each(reflect_in(self)) | union;
}
