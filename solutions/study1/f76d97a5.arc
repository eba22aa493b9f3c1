# arc-evolve program, format 1
background(black)
then drop(grey) | ring(all)
