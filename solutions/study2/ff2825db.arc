# arc-evolve program, format 1
background(black)
then paint {
  drop(colour) | colour where not furthest(up) and keep(colour);
  panels | each(keep(scene | drop(colour) | colour) | outline) | union;
  black where panels | top;
}
