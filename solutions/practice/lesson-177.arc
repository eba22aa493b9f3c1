background(azure)
then paint {
  objects(mixed) | each(complete(rotated)) | union;
}
