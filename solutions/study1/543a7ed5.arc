# arc-evolve program, format 1
background(azure)
then paint {
  green where ring(all) and not holes;
  yellow where holes;
}
