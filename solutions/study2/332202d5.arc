# arc-evolve program, format 1
background(orange)
then paint {
  solid | tint(scene | drop(azure)) where not scene;
  blue where not keep(blue);
  azure;
}
