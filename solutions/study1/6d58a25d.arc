# arc-evolve program, format 1
background(black)
then repeat {
  paint {
    link(up, scene) where ray(down) | connect(straight);
    ray(straight) where ray(down) | connect(straight) | keep(scene | densest);
  }
}
