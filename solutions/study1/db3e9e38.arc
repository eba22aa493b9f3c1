# arc-evolve program, format 1
background(azure)
then clear | paint {
  scene where not keep(orange) | ray(up_right) and not keep(orange) | ray(up_left);
  orange where not alternate(left, 2);
}
