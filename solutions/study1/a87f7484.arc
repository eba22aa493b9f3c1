# arc-evolve program, format 1
background(black)
then squares | filter(area, largest) | top
