# arc-evolve program, format 1
background(black)
then paint {
  keep(red) | objects(loose) | each(contents | recolour(yellow)) | union;
}
