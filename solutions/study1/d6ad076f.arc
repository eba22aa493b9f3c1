# arc-evolve program, format 1
background(black)
then paint {
  azure where not link(straight, scene) | outline and link(straight, scene);
}
then paint {
  keep(azure) | link(straight, scene);
}
