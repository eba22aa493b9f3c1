background(azure)
then paint {
  azure where not prune(specks);
  rarest;
}
