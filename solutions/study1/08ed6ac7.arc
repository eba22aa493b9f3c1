# arc-evolve program, format 1
background(black)
then objects(plain) | each(recolour(index { 1: blue, 2: red, 3: green, 4: yellow })) | union
