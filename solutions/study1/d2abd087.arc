# arc-evolve program, format 1
background(black)
then objects(plain) | each(recolour(area { 2: blue, 3: blue, 4: blue, 5: blue, 6: red, 7: blue })) | union
