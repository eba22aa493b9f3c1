# arc-evolve program, format 1
background(black)
then objects(mixed) | graft
