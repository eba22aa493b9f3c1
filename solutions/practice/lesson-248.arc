background(black)
then paint {
  black where scene;
  rotate(halfway);
}
