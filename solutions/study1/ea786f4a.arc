# arc-evolve program, format 1
background(colour)
then trail(diagonal, 1)
