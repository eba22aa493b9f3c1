# arc-evolve program, format 1
background(black)
then paint {
  rotate(halfway);
  complete_to(scene, exact) | rotate(clockwise);
}
