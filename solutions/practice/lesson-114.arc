# arc-evolve program, format 1
background(black)
then drop(scene | panels | top | colour) | panels | summary
