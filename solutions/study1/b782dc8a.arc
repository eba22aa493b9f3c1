# arc-evolve program, format 1
background(azure)
then paint {
  contours(straight, 2) where motley;
}
