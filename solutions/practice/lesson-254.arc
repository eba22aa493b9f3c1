# arc-evolve program, format 1
background(black)
then paint {
  split_colours | each(reflect_in(main)) | union where not ring(all);
}
