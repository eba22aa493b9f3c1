# arc-evolve program, format 1
background(black)
then complete_to([1..2/.55./.55./3..4], exact)
