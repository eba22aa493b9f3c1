# arc-evolve program, format 1
background(black)
then paint {
  keep(rarest) | flood(scene) where connect(grain);
}
then paint {
  keep(rarest) | link(straight, scene) | connect(straight);
  keep(rarest) | link(straight, scene);
}
