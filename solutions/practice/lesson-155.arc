# arc-evolve program, format 1
background(black)
then panels | each(crop | recolour(layer | densest)) | summary
