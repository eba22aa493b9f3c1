# arc-evolve program, format 1
background(black)
then split_colours | pass_colours(reversed) | top | crop | shrink
