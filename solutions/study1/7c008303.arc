# arc-evolve program, format 1
background(black)
then panels | pin(red) | scale(3) | inside(scene | panels | filter(area, largest) | top)
