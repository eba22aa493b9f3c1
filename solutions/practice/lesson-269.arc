# arc-evolve program, format 1
background(black)
then paint {
  holes | substitute(scene, scaled);
  black where holes | substitute(scene, scaled) | complete(exact);
}
