# arc-evolve program, format 1
background(black)
then blocks(2, 2) | crop
then paint {
  earlier | inside(scene | gaps) | symmetrise(both_ways, scene);
}
