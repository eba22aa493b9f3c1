background(black)
then panels | each(dot | solid | recolour(layer | densest)) | summary
