background(black)
then clear | paint {
  keep(grey);
  panels | filter(area, largest) | each(solid | recolour(layer | colour)) | union;
}
