# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(ring(all) | recolour(layer | colour { red: blue, green: magenta, azure: yellow })) | union;
}
