# arc-evolve program, format 1
background(black)
then objects(plain) | each(recolour(area | halved { 1: red, 2: black, 3: black, 4: blue })) | union
