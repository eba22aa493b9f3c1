# arc-evolve program, format 1
background(black)
then objects(plain) | each(recolour(area { 2: orange, 3: green, 5: magenta })) | union
