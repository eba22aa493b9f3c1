# arc-evolve program, format 1
background(black)
then recolour(green) | contours(all, 2) | tint(scene)
