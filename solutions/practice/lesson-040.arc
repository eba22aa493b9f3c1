background(colour)
then paint {
  objects(plain) | each(partner(same_shape) | centre_on(layer)) | union;
}
