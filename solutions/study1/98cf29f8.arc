# arc-evolve program, format 1
background(black)
then objects(plain) | each(pivot(halfway, self)) | union
then blocks(2, 2)
