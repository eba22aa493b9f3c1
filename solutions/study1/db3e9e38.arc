# arc-evolve program, format 1
background(black)
then trail(up_right, 2) | trail(up_left, 2) | fan(up) | recolour(azure) | add(scene | trail(up_right, 2) | trail(up_left, 2))
