# arc-evolve program, format 1
background(black)
then paint {
  keep(azure) | reflect(scene | keep(yellow) | pointing | opposite);
}
