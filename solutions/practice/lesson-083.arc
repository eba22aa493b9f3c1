# arc-evolve program, format 1
background(black)
then paint {
  keep(rarest) | link(straight, scene | keep(colour) | approach(scene));
}
