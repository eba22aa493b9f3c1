background(orange)
then paint {
  regions | filter(surroundings | area, largest) | each(recolour(nearest(scene) | colour)) | union;
}
