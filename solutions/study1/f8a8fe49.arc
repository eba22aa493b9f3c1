# arc-evolve program, format 1
background(black)
then paint {
  black where keep(grey);
  keep(grey) | ray(straight) where keep(grey) | contours(straight, 2) and objects(plain) | each(reflect_in(rest)) | union;
  objects(plain) | each(shift(bearing(scene), width { 1: 4, 2: 6 })) | union where stamp(scene);
}
