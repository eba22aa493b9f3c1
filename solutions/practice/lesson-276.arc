# arc-evolve program, format 1
background(black)
then pivot(clockwise, keep(red))
