# arc-evolve program, format 1
background(orange)
then objects(strict) | each(pivot(clockwise, self)) | union
