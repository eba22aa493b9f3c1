# arc-evolve program, format 1
background(black)
then paint {
  green where prolong and not scene;
}
then paint {
  keep(green) | touching(earlier) | spokes(diagonal) where not scene;
}
