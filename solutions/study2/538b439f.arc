# arc-evolve program, format 1
background(colour)
then repeat {
  paint {
    densest where blocks(2, 2) | link(straight, scene | lines);
    blocks(2, 2) | reflect_in(scene | lines);
  }
}
