# arc-evolve program, format 1
background(black)
then panels | filter(area, smallest) | top | onto_panels
