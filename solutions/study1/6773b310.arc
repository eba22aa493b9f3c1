# arc-evolve program, format 1
background(azure)
then objects(plain) | filter(area, largest) | summary
then paint {
  blue where not scene;
}
