background(black)
then panels | each(recolour(area { 1: black, 2: blue })) | summary
