# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(spokes(diagonal) | shift(up, 1)) | union;
}
