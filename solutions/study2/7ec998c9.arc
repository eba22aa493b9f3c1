# arc-evolve program, format 1
background(colour)
then facing(scene | rotate(anticlockwise) | nearest_side) {
  paint {
    blue where ray(vertical);
  }
  then paint {
    blue where solid | main and solid | furthest(down);
    blue where solid | furthest(up) and not solid | main;
  }
}
