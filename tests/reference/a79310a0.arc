background(black)
then shift(down, 1) | recolour(red)
