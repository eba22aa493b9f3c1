# arc-evolve program, format 1
background(black)
then dot | scale(scene | colours) | edge(down_left) | hull
