# arc-evolve program, format 1
background(yellow)
then objects(mixed) | each(complete(exact)) | union
