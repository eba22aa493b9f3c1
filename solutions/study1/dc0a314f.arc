# arc-evolve program, format 1
background(black)
then mend(green, symmetry) | window(scene | keep(green))
