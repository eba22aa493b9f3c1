# arc-evolve program, format 1
background(black)
then split_colours | filter(area, largest) | top | fractal(scene)
