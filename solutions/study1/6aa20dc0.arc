# arc-evolve program, format 1
background(colour)
then paint {
  objects(mixed) | filter(colours, largest) | each(complete(scaled)) | union;
}
