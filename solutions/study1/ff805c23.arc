# arc-evolve program, format 1
background(orange)
then split_colours | filter(area, smallest) | top | crop
then paint {
  earlier | rotate(halfway);
}
