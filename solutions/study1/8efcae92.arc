# arc-evolve program, format 1
background(black)
then objects(strict) | filter(slack, largest) | top | cutout
