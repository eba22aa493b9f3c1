# arc-evolve program, format 1
background(azure)
then paint {
  azure where keep(magenta);
  orange where keep(magenta) | objects(plain) | each(shift(toward(scene) { up: up_right, right: down_right, down: down_left, left: up_left }, distance(scene))) | union;
}
