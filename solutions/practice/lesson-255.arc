# arc-evolve program, format 1
background(orange)
then paint {
  balance(both_ways) | connect(straight) where not scene;
  balance(both_ways);
}
