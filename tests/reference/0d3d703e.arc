split_colours | each(recolour(colour { blue: grey, red: magenta, green: yellow, yellow: green, grey: blue, magenta: red, azure: maroon, maroon: azure })) | union
