background(black)
then inside(solid | centre | trail(vertical, 1))
