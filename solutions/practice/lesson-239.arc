# arc-evolve program, format 1
background(azure)
then facing(scene | nearest_side) {
  objects(plain) | each(box) | union
}
