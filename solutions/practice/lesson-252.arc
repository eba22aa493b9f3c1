# arc-evolve program, format 1
background(blue)
then split_colours | each(contents) | union | rest
