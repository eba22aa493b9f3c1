# arc-evolve program, format 1
background(black)
then paint {
  black where keep(grey);
  blue where keep(grey) | objects(plain) | filter(area, commonest) | each(nestle(scene)) | union;
  blue where not keep(grey) | ring(all) and not alternate(up, 2) | box and not scene;
}
