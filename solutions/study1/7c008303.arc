# arc-evolve program, format 1
background(black)
then panels | filter(area, largest) | top | reveal(scene | panels | filter(colours, largest) | top | crop | scale(3))
