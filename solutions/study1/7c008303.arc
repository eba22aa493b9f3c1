# arc-evolve program, format 1
background(black)
then keep(green) | texture(scene | panels | filter(colours, largest) | top | scale(3)) | crop
