background(black)
then paint {
  panels | each(add(scene | panels | filter(area, largest) | top)) | union;
}
