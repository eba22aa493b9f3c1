# arc-evolve program, format 1
background(azure)
then paint {
  magenta where objects(plain) | each(centre | trail(straight, 1)) | union and not scene;
}
