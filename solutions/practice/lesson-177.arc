# arc-evolve program, format 1
background(azure)
then paint {
  objects(mixed) | each(motley | complete(rotated)) | union;
}
