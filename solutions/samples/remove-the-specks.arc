# arc-evolve program, format 1
background(colour)
then objects(plain) | having(area, above, 1) | union
