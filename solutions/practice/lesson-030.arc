# arc-evolve program, format 1
background(black)
then paint {
  black where keep(blue);
  keep(blue) | objects(plain) | each(shift(down, area)) | union;
  keep(blue) | objects(plain) | each(align(scene | keep(grey), up) | recolour(layer | surroundings | colour)) | union;
}
