# arc-evolve program, format 1
background(orange)
then shift(up_right, area) | grow(up_right)
