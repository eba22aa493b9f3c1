# arc-evolve program, format 1
background(black)
then cut(2, 1) | union | rest
