background(colour_at(down_right))
then shift(left, 1) | extend
