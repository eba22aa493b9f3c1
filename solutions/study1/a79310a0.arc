# arc-evolve program, format 1
background(black)
then shift(down, 1) | recolour(red)
