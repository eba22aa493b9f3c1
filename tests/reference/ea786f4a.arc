background(colour)
then paint {
  ray(diagonal);
}
