background(black)
then paint {
  objects(plain) | having(area, is, 1) | each(partner(around) | box | grow(up) | recolour(layer | colour)) | union where not scene;
}
