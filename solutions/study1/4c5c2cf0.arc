# arc-evolve program, format 1
background(black)
then symmetrise(both_ways, scene | drop(colour))
