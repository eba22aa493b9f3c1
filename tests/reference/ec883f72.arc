background(black)
then paint {
  keep(colour_at(up)) | clear;
  objects(plain) | filter(slack, largest) | top | spokes(diagonal) | recolour(scene | densest);
}
