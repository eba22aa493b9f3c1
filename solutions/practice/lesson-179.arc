# arc-evolve program, format 1
background(black)
then objects(plain) | filter(hole_count, largest) | top | crop
