# arc-evolve program, format 1
background(black)
then objects(mixed) | filter(colours, largest) | union | complete(turned)
