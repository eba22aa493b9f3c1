# arc-evolve program, format 1
background(black)
then objects(plain) | having(area, above, 1) | union
