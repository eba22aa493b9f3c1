# arc-evolve program, format 1
background(black)
then paint {
  outline | holes | outline;
}
