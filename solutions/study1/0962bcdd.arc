# arc-evolve program, format 1
background(black)
then complete_to([2.7.2/.272./77277/.272./2.7.2], free)
