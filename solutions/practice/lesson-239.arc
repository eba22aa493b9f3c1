background(azure)
then facing(scene | nearest_side) {
  objects(plain) | each(box) | union
}
