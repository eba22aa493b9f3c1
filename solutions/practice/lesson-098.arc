# arc-evolve program, format 1
background(black)
then objects(mixed) | each(shift(pointing, keep(yellow) | area)) | union
