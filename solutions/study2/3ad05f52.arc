# arc-evolve program, format 1
background(black)
then under(roles) {
  paint {
    repeat {
      paint {
        keep(red) | link(straight, scene);
      }
    };
    keep(red) | link(straight, scene) | grow(all);
  }
}
