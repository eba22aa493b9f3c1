# arc-evolve program, format 1
background(black)
then against(azure)
then paint {
  travel(diagonal, ricocheting, self);
}
