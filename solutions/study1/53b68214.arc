# arc-evolve program, format 1
background(black)
then solid | resize(10, 10, up_right) | extend
