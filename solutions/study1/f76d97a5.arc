# arc-evolve program, format 1
background(black)
then invert | drop(grey)
