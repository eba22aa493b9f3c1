# arc-evolve program, format 1
background(black)
then resize(2, 2, scene | colour { grey: up_left, orange: up_right })
