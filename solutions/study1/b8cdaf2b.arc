# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(spokes(diagonal)) | union | ring(up);
}
