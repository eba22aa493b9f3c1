# arc-evolve program, format 1
background(azure)
then paint {
  azure where keep(magenta);
  objects(plain) | having(colour, is, magenta) | each(shift(layer | toward(scene) { up: up_right, right: down_right, down: down_left, left: up_left }, layer | distance(scene)) | swap(magenta, orange)) | union;
}
