# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | having(colour, is, green) | each(complete_to(scene, exact)) | union;
  complete_to(mirror(left_right), scaled) where not keep(green) | ring(all);
}
