background(black)
then panels | each(crop | solid | recolour(layer | symmetries { 0: black, 1: black, 3: layer | colour })) | summary
