# arc-evolve program, format 1
background(red)
then objects(mixed) | interlock
