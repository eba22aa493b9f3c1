# arc-evolve program, format 1
background(black)
then paint {
  objects(plain) | each(swell(all, area) | outline) | union;
}
