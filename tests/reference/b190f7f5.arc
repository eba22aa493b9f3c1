background(black)
then squares | filter(colours, largest) | top | emboss(scene | squares | filter(colours, smallest) | top)
