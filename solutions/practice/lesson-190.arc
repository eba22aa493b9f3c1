background(azure)
then paint {
  objects(plain) | each(spokes(horizontal)) | union where objects(plain) | each(spokes(vertical)) | union;
}
