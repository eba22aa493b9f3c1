# arc-evolve program, format 1
background(black)
then under(panels) {
  paint {
    connect(straight);
  }
}
