# arc-evolve program, format 1
background(black)
then panels | each(recolour(scene | unlike(layer) | colour)) | summary
