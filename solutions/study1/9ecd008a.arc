# arc-evolve program, format 1
background(black)
then outside(mirror(left_right)) | crop | mirror(left_right)
