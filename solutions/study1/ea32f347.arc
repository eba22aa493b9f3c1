# arc-evolve program, format 1
background(black)
then objects(plain) | each(recolour(rank { 1: blue, 2: yellow, 3: red })) | union
