background(black)
then symmetrise(left_right, solid) | half(left)
