background(black)
then paint {
  trail(down, 2);
  ring(diagonal) | trail(down, 2);
}
