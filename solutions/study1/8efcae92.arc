# arc-evolve program, format 1
background(black)
then objects(mixed) | filter(reach(left), median) | top | crop
