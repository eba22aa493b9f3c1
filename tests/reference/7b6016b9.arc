background(black)
then paint {
  red where holes;
  green where not scene;
}
