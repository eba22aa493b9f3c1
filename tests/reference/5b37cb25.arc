background(trim | colour_at(up))
then paint {
  objects(plain) | each(box | outside(layer)) | union | objects(plain) | each(crowded(straight, 3) | grow(straight) | recolour(scene | colour_at(layer | pointing | opposite))) | union;
}
