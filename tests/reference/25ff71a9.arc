background(black)
then shift(down, 1)
