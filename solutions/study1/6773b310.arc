# arc-evolve program, format 1
background(black)
then panels | having(area, is, 1) | summary | gaps | recolour(blue)
