# arc-evolve program, format 1
background(black)
then facing(scene | solid | long_axis) {
  paint {
    ray(horizontal);
  }
  then rings | lines
}
