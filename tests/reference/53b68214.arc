background(black)
then solid | resize(10, 10, up_left) | extend
