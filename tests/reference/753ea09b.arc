background(colour)
then paint {
  colour where keep(colour) | regions | filter(surroundings | keep(scene | colour) | area, largest) | top and not scene;
}
