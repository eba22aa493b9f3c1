# arc-evolve program, format 1
background(azure)
then paint {
  connect(straight) where not scene;
}
