# arc-evolve program, format 1
background(black)
then paint {
  keep(blue) | substitute(scene | main | contents, exact);
}
