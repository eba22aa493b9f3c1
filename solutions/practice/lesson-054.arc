# arc-evolve program, format 1
background(colour)
then paint {
  connect(straight);
}
