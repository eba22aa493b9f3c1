# arc-evolve program, format 1
background(azure)
then interior(all)
