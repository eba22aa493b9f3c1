# arc-evolve program, format 1
background(colour)
then paint {
  orange where drop(colour);
}
