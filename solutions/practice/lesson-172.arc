# arc-evolve program, format 1
background(black)
then paint {
  split_colours | each(swell(all, area) | edge(straight)) | union;
}
