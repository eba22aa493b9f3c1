# arc-evolve program, format 1
background(black)
then objects(plain) | filter(reach(down_right), median) | top | crop | mirror(left_right)
