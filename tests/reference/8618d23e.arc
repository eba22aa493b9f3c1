background(maroon)
then resize(width | plus(1), height | plus(1), up_left)
then part(up) | add(rest | shift(down_right, 1))
