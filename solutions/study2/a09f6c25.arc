# arc-evolve program, format 1
background(colour)
then objects(plain) | each(recolour(axes { vertical: green, horizontal: blue, diagonal: magenta })) | union
