# arc-evolve program, format 1
background(black)
then objects(plain) | sort(area, descending) | pass_colours(forward) | union
