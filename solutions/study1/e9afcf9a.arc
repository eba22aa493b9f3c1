# arc-evolve program, format 1
background(colour)
then furthest(left) | contours(straight, 2)
