# arc-evolve program, format 1
background(black)
then drop(colour) | split_colours | sort(area, descending) | each(dot) | line_up(down, 0)
