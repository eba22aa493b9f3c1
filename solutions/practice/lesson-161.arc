background(azure)
then paint {
  connect(straight) where not scene;
}
