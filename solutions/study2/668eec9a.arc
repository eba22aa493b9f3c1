# arc-evolve program, format 1
background(orange)
then split_colours | chart(area, right) | resize(3, 5, down_left)
