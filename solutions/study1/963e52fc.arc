# arc-evolve program, format 1
background(black)
then append(scene | trail(right, 1), right) | regular
