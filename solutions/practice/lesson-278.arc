# arc-evolve program, format 1
background(orange)
then paint {
  objects(plain) | each(add(layer | nearest(scene)) | box) | union where not scene;
}
