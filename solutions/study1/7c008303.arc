# arc-evolve program, format 1
background(black)
then panels | filter(area, largest) | top | tint(scene | drop(green) | panels | nest)
