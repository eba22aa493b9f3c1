background(black)
then objects(plain) | each(recolour(area { 2: green, 3: red, 4: blue })) | union
