background(black)
then paint {
  objects(plain) | having(partner(same_shape) | reach(left), is, 0) | each(recolour(grey)) | union;
}
