# arc-evolve program, format 1
background(orange)
then objects(plain) | each(shift(pointing, 1) | box) | union
