# arc-evolve program, format 1
background(black)
then paint {
  red where keep(grey) | link(straight, scene | keep(red));
  blue where not keep(grey) | beam(straight, scene | keep(blue)) and not scene;
}
