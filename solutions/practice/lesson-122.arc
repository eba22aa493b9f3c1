# arc-evolve program, format 1
background(black)
then paint {
  black where keep(grey);
  every_way {
    keep(grey) | objects(plain) | each(grow(horizontal)) | dye(scene | keep(grey) | sight(left)) | union
  };
}
