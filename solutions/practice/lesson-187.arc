# arc-evolve program, format 1
background(black)
then paint {
  objects(mixed) | each(trail(marked, 3) | trim | trim | recolour(layer | colour)) | union;
  black where keep(grey);
}
then paint {
  green where earlier | motley | complete(exact);
}
