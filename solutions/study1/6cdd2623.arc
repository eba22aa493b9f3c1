# arc-evolve program, format 1
background(black)
then clear | paint {
  keep(rarest) | connect(straight) | trim;
  keep(rarest);
}
