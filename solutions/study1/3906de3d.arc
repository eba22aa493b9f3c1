# arc-evolve program, format 1
background(black)
then fall(up, self)
