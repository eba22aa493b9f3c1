# arc-evolve program, format 1
background(black)
then split_colours | each(box) | union
