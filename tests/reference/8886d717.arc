background(orange)
then paint {
  heal(azure) | keep(red);
}
then paint {
  keep(azure) | ring(scene | keep(maroon) | nearest_side) where not scene;
}
