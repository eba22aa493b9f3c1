# arc-evolve program, format 1
background(black)
then paint {
  ray(bearing(scene)) where outside(motley) | beam(straight, scene | keep(grey));
}
