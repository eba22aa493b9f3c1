# arc-evolve program, format 1
background(orange)
then clear | paint {
  panels | top;
  objects(plain) | filter(distance(scene), largest) | each(nestle(scene)) | union;
}
