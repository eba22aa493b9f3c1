background(black)
then keep(colour) | fractal(scene)
