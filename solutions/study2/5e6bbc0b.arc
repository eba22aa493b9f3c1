# arc-evolve program, format 1
background(black)
then facing(scene | keep(azure) | nearest_side) {
  keep(azure) | paint {
    fall(down, self);
    maroon where filled and keep(azure) | ray(straight);
  }
}
