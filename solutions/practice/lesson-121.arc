# arc-evolve program, format 1
background(orange)
then paint {
  objects(mixed) | each(recolour(layer | rarest) | crowded(straight, 2)) | union where not scene;
  connect(straight) where scene;
}
