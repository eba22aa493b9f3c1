# arc-evolve program, format 1
background(colour)
then paint {
  objects(plain) | each(substitute(scene, exact)) | union;
}
