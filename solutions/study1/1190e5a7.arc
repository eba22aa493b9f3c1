# arc-evolve program, format 1
background(blue)
then panels | summary
