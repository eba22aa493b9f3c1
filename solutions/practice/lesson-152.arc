# arc-evolve program, format 1
background(orange)
then objects(plain) | sort(reach(right), ascending) | pass_colours(forward) | union
