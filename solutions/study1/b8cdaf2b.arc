# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(centre_on(scene) | spokes(diagonal)) | union where not scene;
}
