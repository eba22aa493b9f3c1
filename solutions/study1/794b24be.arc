# arc-evolve program, format 1
background(black)
then clear | paint {
  red where bar(area, right);
  red where wrap(3) | centre;
}
