# arc-evolve program, format 1
background(black)
then crop | mirror(left_right)
