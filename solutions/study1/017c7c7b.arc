# arc-evolve program, format 1
background(black)
then resize(3, 9, up_right) | extend | recolour(red)
