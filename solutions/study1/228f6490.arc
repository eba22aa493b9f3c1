# arc-evolve program, format 1
background(black)
then paint {
  black where objects(plain) | filter(colour, unique) | union;
  objects(plain) | filter(colour, unique) | each(nestle(scene)) | union;
}
