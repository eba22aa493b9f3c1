# arc-evolve program, format 1
background(orange)
then split_colours | filter(length, largest) | each(spokes(diagonal) | spokes(diagonal)) | union
