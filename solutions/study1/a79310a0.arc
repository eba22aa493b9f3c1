# arc-evolve program, format 1
background(black)
then dab([./0/2])
