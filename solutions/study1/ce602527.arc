# arc-evolve program, format 1
background(colour)
then objects(plain) | filter(slack, median) | top | crop
