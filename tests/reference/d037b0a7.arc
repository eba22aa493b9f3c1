background(black)
then paint {
  ray(down);
}
