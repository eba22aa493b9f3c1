# arc-evolve program, format 1
background(black)
then paint {
  black where keep(green);
  keep(green) | approach(scene);
  azure where keep(red) | reflect_in(scene | keep(green) | approach(scene));
}
