# arc-evolve program, format 1
background(black)
then paint {
  azure where link(straight, scene) | interior(scene | grain);
}
