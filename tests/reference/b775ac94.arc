background(black)
then paint {
  objects(plain) | having(area, is, 1) | each(partner(larger) | reflect(toward(layer)) | recolour(layer | colour)) | union;
}
