background(black)
then resize(solid | width, solid | width | halved, up_left) | trail(down_right, 1) | trail(down, 1)
