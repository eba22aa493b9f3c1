# arc-evolve program, format 1
background(black)
then paint {
  differing(scene | regular) | spread([........./........./........./........./........./......11./.....1111/.....1111/......11.]);
  black where differing(scene | regular);
}
