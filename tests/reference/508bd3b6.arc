background(black)
then paint {
  green where keep(azure) | travel(grain, bouncing, rest) and not scene;
}
