# arc-evolve program, format 1
background(azure)
then clear | paint {
  keep(blue);
  orange where keep(blue) | objects(plain) | each(shift(toward(scene) | opposite | quarter_turn, distance(scene))) | union;
}
