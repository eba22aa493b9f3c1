# arc-evolve program, format 1
background(black)
then trail(diagonal, 1)
