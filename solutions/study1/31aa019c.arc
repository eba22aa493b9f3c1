# arc-evolve program, format 1
background(black)
then clear | paint {
  red where keep(rarest) | ring(all);
  keep(rarest);
}
