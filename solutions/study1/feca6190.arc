# arc-evolve program, format 1
background(black)
then resize(scene | area | times(5), scene | area | times(5), down_left) | trail(up_right, 1)
