# arc-evolve program, format 1
background(black)
then tile(1, scene | solid | width | halved) | trail(down_right, 1)
