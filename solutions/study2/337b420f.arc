# arc-evolve program, format 1
background(azure)
then facing(scene | opening) {
  panels | each(main) | overlay(any)
  then paint {
    keep(magenta) | ring(straight) where boxes and not scene;
  }
}
