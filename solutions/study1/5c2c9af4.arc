# arc-evolve program, format 1
background(black)
then paint {
  outline;
}
then rings
