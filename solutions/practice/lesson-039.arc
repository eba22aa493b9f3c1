# arc-evolve program, format 1
background(black)
then shells | each(invert) | union
