# arc-evolve program, format 1
background(orange)
then reflect(up_right) | grow(up_right)
