# arc-evolve program, format 1
background(grey)
then drop(orange)
