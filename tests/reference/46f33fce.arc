background(black)
then reduce(5, 5) | scale(4)
