# arc-evolve program, format 1
background(black)
then contours(straight, 3)
