# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | having(area, is, 1) | each(swell(all, scene | area { 16: 3, 26: 2 })) | union where ray(up);
}
