# arc-evolve program, format 1
background(black)
then paint {
  prolong where ring(diagonal) | prolong;
}
then paint {
  yellow where holes;
}
