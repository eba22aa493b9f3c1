# arc-evolve program, format 1
background(black)
then paint {
  azure where main | link(straight, scene | interior(scene | grain));
}
