# arc-evolve program, format 1
background(azure)
then paint {
  green where not holes and ring(all);
  yellow where holes;
}
