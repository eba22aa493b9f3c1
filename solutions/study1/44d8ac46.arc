# arc-evolve program, format 1
background(black)
then paint {
  red where regions | having(symmetries, is, 7) | union;
}
