background(colour)
then paint {
  main | reflect_in(rest) | recolour(scene | rarest);
}
