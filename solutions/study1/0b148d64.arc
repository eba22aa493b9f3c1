# arc-evolve program, format 1
background(black)
then drop(colour) | crop
