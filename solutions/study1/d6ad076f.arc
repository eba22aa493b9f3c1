# arc-evolve program, format 1
background(black)
then paint {
  azure where not main | link(straight, scene | furthest(diagonal)) and link(straight, scene);
}
