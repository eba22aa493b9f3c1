# arc-evolve program, format 1
background(colour)
then clear | paint {
  part(down);
  split_colours | each(outside(main) | fall(down, layer)) | union;
}
