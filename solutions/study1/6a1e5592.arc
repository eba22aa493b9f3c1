# arc-evolve program, format 1
background(black)
then clear | paint {
  keep(red);
  blue where keep(grey) | objects(plain) | filter(area, commonest) | each(nestle(scene)) | union;
  blue where not keep(grey) | ring(all) and not alternate(up, 2) | box;
}
