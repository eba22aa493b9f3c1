# arc-evolve program, format 1
background(azure)
then paint {
  magenta where not keep(magenta) and split_colours | filter(height, largest) | each(sight(straight)) | union;
  blue where not split_colours | filter(height, largest) | each(sight(straight)) | union and keep(magenta);
  corners where keep(magenta);
}
