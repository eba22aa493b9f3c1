# arc-evolve program, format 1
background(orange)
then clear | paint {
  interior(all);
  objects(plain) | having(area, is, 1) | each(swell(all, 4)) | union;
}
