background(black)
then paint {
  blue where objects(plain) | each(box) | union and not scene;
}
