background(black)
then paint {
  green where regions | filter(area, commonest) | union;
  yellow where not scene;
}
