background(black)
then paint {
  keep(rarest) | ray(scene | pointing) where not scene;
}
