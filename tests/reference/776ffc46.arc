background(black)
then paint {
  objects(plain) | having(colour, is, blue) | each(recolour(match(same_shape, scene | keep(grey) | filled | interior(all) | reveal(scene) | objects(plain)) | colour)) | union;
}
