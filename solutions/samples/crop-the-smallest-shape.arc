# arc-evolve program, format 1
background(black)
then keep(rarest) | crop
