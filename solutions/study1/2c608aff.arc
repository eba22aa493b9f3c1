# arc-evolve program, format 1
background(colour)
then paint {
  link(straight, scene | main);
}
