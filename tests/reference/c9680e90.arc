background(colour)
then part(down) | recolour(red) | neighboured(straight, 1) | outside(scene | keep(red))
then paint {
  grey where reflect_in(earlier | keep(maroon));
  earlier | keep(maroon);
}
