# arc-evolve program, format 1
background(black)
then paint {
  keep(red) | link(vertical, scene);
  blue where not keep(red) | ring(all) and ray(straight) | specks;
}
