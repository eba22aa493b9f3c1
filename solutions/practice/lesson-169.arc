background(black)
then paint {
  motley | pace(scene);
}
