# arc-evolve program, format 1
background(black)
then recolour(black) | contours(all, 2) | tint(scene)
