background(black)
then paint {
  bands | each(background(colour) | pour(layer, down)) | union;
  prevail(straight);
}
