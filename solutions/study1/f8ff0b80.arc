# arc-evolve program, format 1
background(black)
then strata | each(dot) | interlock
