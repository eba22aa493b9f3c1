# arc-evolve program, format 1
background(black)
then clear | paint {
  objects(plain) | each(shift(down_left, rest | area)) | union;
}
then paint {
  prolong;
}
