# arc-evolve program, format 1
background(black)
then paint {
  red where ray(vertical) and ray(left);
}
