# arc-evolve program, format 1
background(black)
then paint {
  holes | objects(plain) | each(recolour(area { 1: magenta, 4: orange, 9: azure })) | union;
}
