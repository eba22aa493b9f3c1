# arc-evolve program, format 1
background(orange)
then paint {
  orange where scene;
}
then earlier | objects(mixed) | each(shift(bearing(layer | keep(green)) | opposite, area)) | union
