background(colour)
then paint {
  keep(black) | outside(lines) | stamp(scene | panels | filter(area, largest) | top | solid);
}
