# arc-evolve program, format 1
background(black)
then boxes | squeeze | crop | mirror(left_right)
