background(black)
then paint {
  regions | filter(index, smallest) | each(recolour(blue)) | union;
  green where regions | top;
  red where regions | filter(index, median) | union;
}
