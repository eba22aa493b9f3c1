# arc-evolve program, format 1
background(colour)
then march(up, 0)
