background(colour)
then clear | paint {
  keep(blue);
  keep(magenta) | objects(plain) | each(recolour(orange) | centre_on(nearest(scene | keep(blue))) | shift(layer | toward(nearest(scene | keep(blue))) | quarter_turn, layer | distance(scene | keep(blue)))) | union;
}
