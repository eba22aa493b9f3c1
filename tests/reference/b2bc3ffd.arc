background(colour)
then paint {
  drop(azure) | objects(plain) | each(shift(up, area)) | union;
  orange where drop(azure);
}
