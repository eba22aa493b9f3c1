# arc-evolve program, format 1
background(black)
then paint {
  maroon where connect(horizontal) | trim;
}
