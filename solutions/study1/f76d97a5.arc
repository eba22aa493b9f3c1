# arc-evolve program, format 1
background(inside(border) | colour)
then clear | paint {
  black where not scene;
}
