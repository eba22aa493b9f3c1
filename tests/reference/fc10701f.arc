background(colour)
then paint {
  orange where keep(maroon);
  magenta where keep(orange);
  red where drop(black) | box and keep(black) | connect(straight);
}
