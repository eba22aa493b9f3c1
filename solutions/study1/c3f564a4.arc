# arc-evolve program, format 1
background(maroon)
then mend(black, symmetry)
