# arc-evolve program, format 1
background(red)
then keep(orange)
