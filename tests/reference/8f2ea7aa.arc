background(black)
then crop | fractal(self)
