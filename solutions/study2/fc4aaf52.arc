# arc-evolve program, format 1
background(azure)
then clear | paint {
  part(down) | invert;
  part(up) | invert | shift(right, scene | drop(black) | width);
}
