# arc-evolve program, format 1
background(black)
then clear | paint {
  red where wrap(4);
  red where wrap(4) | rotate(clockwise);
}
