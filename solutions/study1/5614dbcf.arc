# arc-evolve program, format 1
background(black)
then drop(grey) | reduce(3, 3)
