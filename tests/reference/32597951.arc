background(black)
then paint {
  green where keep(azure) | box and keep(blue);
}
