# arc-evolve program, format 1
background(black)
then paint {
  holes | substitute(scene | drop(colour), exact);
}
