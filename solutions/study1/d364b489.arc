# arc-evolve program, format 1
background(black)
then paint {
  dab([.2./7.6/.8.]);
}
