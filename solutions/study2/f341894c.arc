# arc-evolve program, format 1
background(azure)
then paint {
  magenta where keep(orange) | sight(straight) | keep(blue);
  blue where not keep(orange) | link(straight, scene | keep(blue)) and not keep(orange) and scene;
}
