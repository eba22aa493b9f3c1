# arc-evolve program, format 1
background(black)
then scale(2)
then shift(up_left, 1) | grow(all)
