# arc-evolve program, format 1
background(blue)
then paint {
  green where keep(azure) | box and not scene;
}
