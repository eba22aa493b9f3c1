background(black)
then solid | resize(width | times(2), height, up_left) | extend
