background(black)
then paint {
  holes | objects(plain) | each(recolour(width | modulo(2) { 0: red, 1: orange })) | union;
}
