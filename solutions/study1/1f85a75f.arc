# arc-evolve program, format 1
background(black)
then main | crop
