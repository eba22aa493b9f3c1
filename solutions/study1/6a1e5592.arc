# arc-evolve program, format 1
background(black)
then clear | paint {
  keep(red);
  blue where keep(red) | box;
  blue where objects(plain) | reject(distance(scene), largest) | each(nestle(scene)) | union;
  blue where shift(down_right, 2) and split_colours | each(reflect(diagonal)) | union;
}
