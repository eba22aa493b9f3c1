background(colour)
then paint {
  rarest where keep(black) | trail(scene | marked, strips(scene | marked) | filter(area, largest) | top | area) and not scene;
}
