# arc-evolve program, format 1
background(orange)
then split_colours | top | crop
then paint {
  earlier | rotate(halfway);
}
