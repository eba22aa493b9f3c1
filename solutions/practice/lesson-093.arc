# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(recolour(counterpart(area, area) | colour)) | union where keep(green);
}
