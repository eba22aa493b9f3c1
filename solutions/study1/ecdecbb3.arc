# arc-evolve program, format 1
background(black)
then paint {
  keep(red) | hit(straight, scene) | dab([888/828/888]);
  keep(red) | link(straight, scene);
}
