# arc-evolve program, format 1
background(colour)
then panels | filter(area, smallest) | top | complete_to(scene | drop(colour) | half(scene | opening | opposite), exact)
