background(black)
then crop | shrink | fractal(self)
