# arc-evolve program, format 1
background(black)
then paint {
  yellow where connect(straight);
  yellow where connect(straight) | beam(straight, scene);
}
then paint {
  yellow where connect(straight) | beam(diagonal, scene);
}
