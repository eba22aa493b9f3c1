# arc-evolve program, format 1
background(black)
then paint {
  ray(vertical) | keep(blue);
  link(straight, scene | keep(grey)) where not keep(blue) | link(straight, scene);
}
