# arc-evolve program, format 1
background(orange)
then clear | paint {
  keep(azure);
  objects(plain) | each(shift(up, area)) | union;
}
