# arc-evolve program, format 1
background(black)
then objects(plain) | each(recolour(area | halved | halved { 0: red, 1: black, 2: blue })) | union
