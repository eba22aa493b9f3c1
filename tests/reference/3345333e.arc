background(black)
then mend(densest, symmetry)
