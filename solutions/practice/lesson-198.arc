# arc-evolve program, format 1
background(orange)
then paint {
  objects(plain) | each(recolour(counterpart(grain, grain) | colour)) | union where keep(grey);
}
