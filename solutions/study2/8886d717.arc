# arc-evolve program, format 1
background(orange)
then paint {
  keep(azure) | shift(scene | nearest_side, 1) where not scene;
  heal(azure);
}
