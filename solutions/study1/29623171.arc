# arc-evolve program, format 1
background(black)
then paint {
  panels | filter(area, largest) | each(flood(scene)) | union;
  black where not keep(grey);
}
