# arc-evolve program, format 1
background(black)
then crop | resize(3, 3, up_left)
