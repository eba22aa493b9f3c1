# arc-evolve program, format 1
background(colour)
then facing(scene | ring(horizontal) | nearest_side) {
  paint {
    blue where ray(horizontal);
    blue where ray(up) | align(scene | solid, right);
  }
  then paint {
    furthest(left) | ray(down);
  }
}
