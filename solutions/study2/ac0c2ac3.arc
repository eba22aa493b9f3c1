# arc-evolve program, format 1
background(orange)
then paint {
  trim | rest | colour where border;
}
then rings
