# arc-evolve program, format 1
background(black)
then paint {
  objects(strict) | each(box | recolour(layer | centre | area { 1: orange, 4: red })) | union where not scene;
}
