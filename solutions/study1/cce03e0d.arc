# arc-evolve program, format 1
background(black)
then keep(red) | fractal(scene)
