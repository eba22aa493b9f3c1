# arc-evolve program, format 1
background(orange)
then paint {
  split_colours | each(centre) | union;
}
