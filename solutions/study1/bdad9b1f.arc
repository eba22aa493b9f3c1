# arc-evolve program, format 1
background(black)
then paint {
  prolong where not corners;
  yellow where prolong;
}
