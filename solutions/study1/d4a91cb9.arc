# arc-evolve program, format 1
background(black)
then paint {
  yellow where keep(red) | elbow(rest, horizontal);
}
