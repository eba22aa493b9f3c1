background(black)
then paint {
  red where objects(plain) | filter(shape, unique) | union;
  blue where scene;
}
