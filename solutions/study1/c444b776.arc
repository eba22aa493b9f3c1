# arc-evolve program, format 1
background(black)
then paint {
  panels | share(any) | union;
}
