# arc-evolve program, format 1
background(black)
then panels | nth(1) | add(scene | mirror(left_right))
