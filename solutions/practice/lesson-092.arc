# arc-evolve program, format 1
background(black)
then panels | filter(area, unique) | top | emboss(scene | panels | top)
