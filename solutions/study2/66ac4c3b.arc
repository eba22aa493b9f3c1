# arc-evolve program, format 1
background(colour)
then paint {
  rarest where reflect_in(scene | specks) and not scene;
}
