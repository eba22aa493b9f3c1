# arc-evolve program, format 1
background(black)
then paint {
  orange where keep(blue) | ring(straight);
  yellow where keep(red) | ring(diagonal);
}
