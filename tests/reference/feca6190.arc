background(black)
then resize(area | times(5), area | times(5), down_left) | trail(up_right, 1)
