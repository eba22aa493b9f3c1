# arc-evolve program, format 1
background(black)
then solid | squares | filter(colours, largest) | top | emboss(rest) | compact
