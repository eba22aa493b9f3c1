# arc-evolve program, format 1
background(colour)
then paint {
  objects(mixed) | each(refit(layer | partner(around))) | union where not scene;
}
then paint {
  objects(plain) | each(grow(all)) | union where regions | having(area, is, 1) | each(swell(straight, 2)) | union and not scene;
}
