# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(align(scene, right) | furthest(right) | recolour(layer | symmetrise(quarters, self) | area { 3: blue, 5: yellow, 6: maroon, 7: maroon, 8: magenta, 9: maroon })) | union where not scene;
}
