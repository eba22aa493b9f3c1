# arc-evolve program, format 1
background(colour)
then objects(plain) | each(negative) | union
then earlier | main | rest
