# arc-evolve program, format 1
background(black)
then paint {
  holes | stamp(scene | motley);
}
