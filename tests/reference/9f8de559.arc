background(colour)
then paint {
  orange where keep(red) | sight(scene | keep(magenta) | toward(scene | keep(red)));
}
