# arc-evolve program, format 1
background(black)
then symmetrise(top_bottom, solid)
