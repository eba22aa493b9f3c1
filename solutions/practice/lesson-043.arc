# arc-evolve program, format 1
background(black)
then paint {
  keep(grey) | regions | each(recolour(scene | inside(layer) | colour)) | union;
}
