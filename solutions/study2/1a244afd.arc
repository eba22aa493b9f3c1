# arc-evolve program, format 1
background(azure)
then paint {
  azure where keep(magenta);
  orange where keep(magenta) | objects(plain) | each(pivot(anticlockwise, layer | nearest(scene))) | union;
}
