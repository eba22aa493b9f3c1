# arc-evolve program, format 1
background(black)
then clear | paint {
  keep(grey);
  panels | filter(area, largest) | each(solid | tint(scene)) | union;
}
