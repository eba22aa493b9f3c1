background(black)
then paint {
  objects(mixed) | filter(keep(yellow) | area, largest) | each(invert) | union;
}
