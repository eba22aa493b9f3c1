background(orange)
then paint {
  objects(mixed) | each(crowded(straight, 2) | recolour(layer | rarest)) | union where not scene;
  connect(straight) where scene;
}
