# arc-evolve program, format 1
background(orange)
then symmetrise(both_ways, solid) | rings
