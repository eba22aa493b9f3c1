# arc-evolve program, format 1
background(black)
then paint {
  regular | rest | spread([........./........./........./........./........./......11./.....1111/.....1111/......11.]);
  black where not regular;
}
