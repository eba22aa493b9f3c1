# arc-evolve program, format 1
background(blue)
then keep(rarest) | crop
then paint {
  magenta where border and not scene;
}
