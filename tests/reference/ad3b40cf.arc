background(colour)
then paint {
  keep(rarest) | reflect_in(scene | keep(blue));
}
