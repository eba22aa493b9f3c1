# arc-evolve program, format 1
background(black)
then holes | recolour(green)
