# arc-evolve program, format 1
background(red)
then paint {
  objects(mixed) | filter(shape, commonest) | each(invert) | union;
}
