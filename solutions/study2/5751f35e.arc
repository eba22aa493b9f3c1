# arc-evolve program, format 1
background(black)
then symmetrise(fully, self)
