background(black)
then resize(6, 6, up_left) | trail(down_right, 1)
