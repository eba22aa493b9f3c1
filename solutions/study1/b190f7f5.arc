# arc-evolve program, format 1
background(black)
then squares | filter(colours, largest) | top | emboss(scene | keep(azure) | crop)
