# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(box | recolour(layer | area { 8: magenta, 12: orange, 16: azure })) | union where not scene;
}
