# arc-evolve program, format 1
background(black)
then panels | each(dot | solid | recolour(layer | keep(magenta) | area { 0: black, 1: black, 2: layer | colour, 3: black })) | summary
