background(black)
then paint {
  objects(plain) | each(box | outside(layer) | ray(layer | pointing)) | union;
}
