# arc-evolve program, format 1
background(colour)
then under(roles) {
  paint {
    keep(red) | ray(diagonal) where not scene;
    green where keep(red) | ray(diagonal);
    red where keep(green) | ray(diagonal) and not scene;
    keep(green) | ray(diagonal) where not keep(red);
  }
}
