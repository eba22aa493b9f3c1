# arc-evolve program, format 1
background(black)
then paint {
  black where keep(grey);
  keep(grey) | objects(strict) | each(reflect_in(scene | furthest(layer | toward(scene | keep(red))))) | union;
}
