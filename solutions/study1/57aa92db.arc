# arc-evolve program, format 1
background(black)
then paint {
  panels | filter(slack, smallest) | union | rest | complete(free);
}
