# arc-evolve program, format 1
background(yellow)
then motley | complete(exact)
