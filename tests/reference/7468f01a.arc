background(black)
then crop | mirror(left_right)
