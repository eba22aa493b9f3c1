# arc-evolve program, format 1
background(black)
then march(straight, 0)
