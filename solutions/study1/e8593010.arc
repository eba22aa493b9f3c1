# arc-evolve program, format 1
background(grey)
then objects(strict) | each(recolour(area { 1: green, 2: red, 3: blue })) | union
