# arc-evolve program, format 1
background(black)
then paint {
  trail(straight, 3) where connect(straight);
}
