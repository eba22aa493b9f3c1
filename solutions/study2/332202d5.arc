# arc-evolve program, format 1
background(orange)
then paint {
  gaps | tint(scene | drop(azure));
  blue where not keep(blue);
  azure;
}
