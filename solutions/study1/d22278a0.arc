# arc-evolve program, format 1
background(black)
then recolour(red) | contours(all, 2) | tint(scene)
