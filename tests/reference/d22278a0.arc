background(black)
then recolour(black) | contours(all, 2) | tint(scene)
