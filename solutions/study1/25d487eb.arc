# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(spokes(scene | opening)) | union where not scene;
}
