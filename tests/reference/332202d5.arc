background(colour)
then paint {
  azure where keep(blue);
  blue where scene;
  solid | tint(scene | drop(azure) | drop(blue));
  blue;
}
