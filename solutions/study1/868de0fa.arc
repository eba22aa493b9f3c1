# arc-evolve program, format 1
background(black)
then paint {
  holes | objects(plain) | each(recolour(area | modulo(2) { 0: red, 1: orange })) | union;
}
