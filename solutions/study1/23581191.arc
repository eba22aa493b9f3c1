# arc-evolve program, format 1
background(black)
then trail(straight, 1)
then paint {
  red where connect(straight);
}
