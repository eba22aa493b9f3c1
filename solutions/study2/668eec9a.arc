# arc-evolve program, format 1
background(orange)
then split_colours | each(dot) | line_up(down, 0) | stretch(3, 1) | resize(3, 5, down_right)
