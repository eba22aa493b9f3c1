# arc-evolve program, format 1
background(black)
then paint {
  rotate(halfway);
  trail(horizontal, 4) | rotate(clockwise);
}
