# arc-evolve program, format 1
background(black)
then paint {
  grey where split_colours | each(main | box | ring(all)) | union;
}
