# arc-evolve program, format 1
background(blue)
then mend(black, symmetry)
