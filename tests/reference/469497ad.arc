background(black)
then scale(colours)
then paint {
  red where earlier | blocks(2, 2) | scale(earlier | colours) | spokes(diagonal) and not scene;
}
