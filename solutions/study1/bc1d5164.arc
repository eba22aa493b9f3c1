# arc-evolve program, format 1
background(black)
then dot | scale(3) | refit(scene)
