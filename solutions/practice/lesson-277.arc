# arc-evolve program, format 1
background(black)
then paint {
  black where keep(green);
  drop(green) | link(straight, scene) where keep(green) | objects(plain) | each(approach(scene | drop(green))) | union;
}
