# arc-evolve program, format 1
background(colour)
then paint {
  objects(mixed) | each(reflect(width { 2: right, 5: down })) | union;
}
