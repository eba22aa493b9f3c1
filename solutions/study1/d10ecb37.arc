# arc-evolve program, format 1
background(colour)
then resize(2, 2, up_left)
