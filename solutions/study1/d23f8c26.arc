# arc-evolve program, format 1
background(black)
then objects(plain) | each(outside(mirror(left_right))) | union | rest
