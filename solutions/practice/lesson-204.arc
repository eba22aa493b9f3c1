background(black)
then paint {
  holes | substitute(scene | drop(colour), exact);
}
