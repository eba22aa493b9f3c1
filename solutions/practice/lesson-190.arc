# arc-evolve program, format 1
background(azure)
then paint {
  objects(plain) | each(centre) | union | ray(horizontal) where objects(plain) | each(centre) | union | ray(vertical);
}
