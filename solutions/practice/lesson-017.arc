# arc-evolve program, format 1
background(black)
then paint {
  objects(mixed) | having(colour, is, yellow) | each(invert) | union;
}
