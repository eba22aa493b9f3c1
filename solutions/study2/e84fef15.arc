# arc-evolve program, format 1
background(azure)
then panels | overlay(every)
then paint {
  blue where earlier and not scene;
}
