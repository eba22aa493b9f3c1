# arc-evolve program, format 1
background(black)
then clear | paint {
  keep(yellow);
  green where keep(yellow) | approach(scene);
}
