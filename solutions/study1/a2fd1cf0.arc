# arc-evolve program, format 1
background(black)
then paint {
  azure where keep(red) | elbow(rest, horizontal);
}
