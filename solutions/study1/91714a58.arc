# arc-evolve program, format 1
background(black)
then blocks(2, 2)
