# arc-evolve program, format 1
background(azure)
then paint {
  azure where fan(up) and alternate(left, 2);
  orange where fan(up);
}
