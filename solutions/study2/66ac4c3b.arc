# arc-evolve program, format 1
background(colour)
then paint {
  rarest where main | reflect_in(rest);
}
