# arc-evolve program, format 1
background(black)
then paint {
  azure where keep(red) | nearest(scene);
  black where keep(red) | nearest(scene) | ring(straight);
}
