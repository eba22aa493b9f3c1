# arc-evolve program, format 1
background(black)
then panels | filter(shape, smallest) | summary | recolour(blue)
then negative
