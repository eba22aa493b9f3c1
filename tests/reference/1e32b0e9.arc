background(black)
then paint {
  panels | each(show(scene | panels | filter(area, largest) | top | recolour(scene | divider)) | centre_on(layer | solid)) | union where not scene;
}
