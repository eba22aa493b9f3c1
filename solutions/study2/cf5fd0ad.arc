# arc-evolve program, format 1
background(azure)
then tile(2, 2) | mosaic(2) { rotate(halfway), rotate(clockwise), rotate(anticlockwise), self }
