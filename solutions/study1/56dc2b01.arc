# arc-evolve program, format 1
background(black)
then paint {
  keep(green) | approach(scene) | solid where not keep(red) | symmetrise(both_ways, scene | keep(green) | approach(scene));
  azure where not scene;
}
