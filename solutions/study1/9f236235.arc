# arc-evolve program, format 1
background(black)
then panels | summary | mirror(left_right)
