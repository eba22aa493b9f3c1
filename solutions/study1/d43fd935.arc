# arc-evolve program, format 1
background(black)
then paint {
  link(straight, scene | keep(green));
}
