# arc-evolve program, format 1
background(black)
then paint {
  keep(azure) | link(straight, scene);
  yellow where keep(azure);
  azure where keep(azure) | link(straight, scene) | pace(scene) | centre_on(scene) | align(scene, down) | shift(up, 1) | dab([88888888888]) and not scene;
}
