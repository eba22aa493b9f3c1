# arc-evolve program, format 1
background(black)
then paint {
  black where keep(grey);
  keep(grey) | objects(plain) | each(reflect_in(sight(straight))) | union;
}
