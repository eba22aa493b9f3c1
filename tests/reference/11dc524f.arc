background(colour)
then clear | paint {
  keep(red) | approach(rest);
}
then paint {
  grey where reflect(earlier | keep(red) | toward(earlier | keep(grey)));
}
