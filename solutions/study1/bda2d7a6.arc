# arc-evolve program, format 1
background(yellow)
then split_colours | pass_colours(forward) | union
