# arc-evolve program, format 1
background(colour)
then paint {
  objects(mixed) | each(spokes(diagonal) | inside(layer | swell(all, layer | keep(rarest) | area)) | recolour(layer | rarest)) | union;
  box where scene;
}
