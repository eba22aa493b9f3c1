background(black)
then paint {
  red where gaps | rectangles | having(thickness, above, 1) | union;
}
