background(black)
then paint {
  objects(plain) | filter(colour, commonest) | each(recolour(counterpart(area, area) | colour)) | union;
}
