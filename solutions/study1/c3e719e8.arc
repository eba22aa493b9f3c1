# arc-evolve program, format 1
background(black)
then keep(colour) | fractal(scene)
