background(colour)
then clear | paint {
  interior(all);
  objects(plain) | having(area, is, 1) | each(swell(all, 4)) | union;
}
