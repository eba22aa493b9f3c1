# arc-evolve program, format 1
background(black)
then strata | reject(area, largest) | each(dot) | interlock
