# arc-evolve program, format 1
background(black)
then paint {
  black where specks;
  split_colours | each(specks | gather(layer)) | union;
}
