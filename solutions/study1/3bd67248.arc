# arc-evolve program, format 1
background(black)
then paint {
  yellow where rotate(anticlockwise) and not scene;
  red where furthest(down) | ray(diagonal);
}
