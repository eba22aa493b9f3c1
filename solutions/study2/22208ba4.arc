# arc-evolve program, format 1
background(orange)
then paint {
  orange where keep(colour);
  keep(colour) | objects(plain) | each(reflect(diagonal)) | union;
}
