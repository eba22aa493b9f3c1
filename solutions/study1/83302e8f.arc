# arc-evolve program, format 1
background(black)
then against(yellow)
then paint {
  green where regions | filter(area, smallest) | union;
}
