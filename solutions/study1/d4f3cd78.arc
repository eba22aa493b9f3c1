# arc-evolve program, format 1
background(black)
then under(blocks) {
  paint {
    azure where not reflect(all) and not scene;
  }
}
