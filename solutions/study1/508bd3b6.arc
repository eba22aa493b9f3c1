# arc-evolve program, format 1
background(black)
then paint {
  green where keep(azure) | travel(grain, bouncing, scene);
}
