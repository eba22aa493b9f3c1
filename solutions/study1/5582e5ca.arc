# arc-evolve program, format 1
background(colour)
then blocks(2, 2)
