# arc-evolve program, format 1
background(black)
then objects(mixed) | filter(area, smallest) | compass(marked)
then paint {
  mirror(transposed) where hull and not scene;
}
then paint {
  ring(straight);
}
then against(azure)
