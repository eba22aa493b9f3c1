# arc-evolve program, format 1
background(orange)
then against(grey)
