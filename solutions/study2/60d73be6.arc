# arc-evolve program, format 1
background(orange)
then balance(both_ways)
