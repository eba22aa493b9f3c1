# arc-evolve program, format 1
background(magenta)
then under(blocks) {
  paint {
    connect(straight) | grow(nearest_side);
    connect(straight) | ring(straight) | tint(scene);
  }
}
