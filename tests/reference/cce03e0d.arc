background(black)
then keep(red) | fractal(scene)
