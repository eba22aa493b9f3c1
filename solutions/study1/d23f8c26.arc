# arc-evolve program, format 1
background(black)
then strips(up) | filter(area, largest) | top
