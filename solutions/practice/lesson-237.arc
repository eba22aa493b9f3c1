# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(link(pointing, scene)) | union;
}
then paint {
  drop(green) | objects(plain) | each(surroundings | ring(all) | recolour(layer | colour)) | union;
}
