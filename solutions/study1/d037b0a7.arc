# arc-evolve program, format 1
background(black)
then trail(down, 1)
