# arc-evolve program, format 1
background(orange)
then paint {
  orange where keep(colour);
  objects(plain) | filter(colour, commonest) | each(reflect(diagonal)) | union;
}
