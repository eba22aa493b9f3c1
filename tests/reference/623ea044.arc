background(black)
then paint {
  ray(diagonal);
}
