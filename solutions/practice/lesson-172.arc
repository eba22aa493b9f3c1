background(black)
then paint {
  split_colours | each(swell(all, area)) | union | edge(straight);
}
