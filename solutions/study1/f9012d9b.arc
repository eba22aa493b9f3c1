# arc-evolve program, format 1
background(colour)
then mend(black, symmetry) | window(scene | keep(black))
