# arc-evolve program, format 1
background(orange)
then paint {
  orange where keep(red) | sight(all) and prolong;
}
