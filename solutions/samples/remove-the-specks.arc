# arc-evolve program, format 1
background(colour)
then specks | rest
