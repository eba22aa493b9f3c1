# arc-evolve program, format 1
background(colour)
then drop(colour) | crop | reduce(3, 3)
then repeat {
  paint {
    recolour(black) where edge(right) and blocks(2, 2);
    black where not runs(vertical, 3) and not edge(up);
  }
}
