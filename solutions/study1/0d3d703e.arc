# arc-evolve program, format 1
background(black)
then objects(plain) | each(recolour(colour { blue: grey, red: magenta, green: yellow, yellow: green, grey: blue, magenta: red, azure: maroon, maroon: azure })) | union
