# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(hit(nearest_side | opposite, scene)) | union where keep(azure);
}
