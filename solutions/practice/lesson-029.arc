# arc-evolve program, format 1
background(colour)
then crop
then split_colours | each(outline) | union
