# arc-evolve program, format 1
background(azure)
then paint {
  keep(rarest) | reflect_in(scene | keep(blue));
}
