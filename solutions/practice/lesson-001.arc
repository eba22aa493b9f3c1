# arc-evolve program, format 1
background(black)
then keep(colour) | main | crop
