background(black)
then paint {
  yellow where keep(red) | ring(diagonal);
  orange where keep(blue) | ring(straight);
}
