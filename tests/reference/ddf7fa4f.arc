background(black)
then paint {
  keep(grey) | objects(strict) | each(recolour(sight(up) | drop(grey) | colour)) | union;
}
