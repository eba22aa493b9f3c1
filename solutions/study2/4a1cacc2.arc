# arc-evolve program, format 1
background(azure)
then facing(scene | ray(straight) | pointing) {
  trail(up, 1) | trail(left, 1)
}
