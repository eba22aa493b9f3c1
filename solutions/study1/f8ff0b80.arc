# arc-evolve program, format 1
background(black)
then strata | each(dot) | line_up(down, 0)
