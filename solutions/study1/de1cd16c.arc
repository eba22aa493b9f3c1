# arc-evolve program, format 1
background(orange)
then objects(plain) | filter(slack, largest) | top | dot
