# arc-evolve program, format 1
background(orange)
then split_colours | sort(area, descending) | concentric
