background(black)
then paint {
  blocks(3, 3) | objects(plain) | each(reflect_in(surroundings)) | union;
  keep(blue) | objects(loose) | each(recolour(contents | colour)) | union;
}
