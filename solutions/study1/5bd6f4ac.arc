# arc-evolve program, format 1
background(black)
then resize(3, 3, up_right)
