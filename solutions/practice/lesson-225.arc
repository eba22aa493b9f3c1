background(black)
then objects(plain) | filter(reach(down_right), median) | top | crop | mirror(left_right)
