# arc-evolve program, format 1
background(black)
then paint {
  keep(grey) | objects(plain) | each(ring(all) | recolour(layer | nearest(scene) | colour)) | union;
  black where not keep(grey);
}
