# arc-evolve program, format 1
background(black)
then tile(1, scene | solid | width | halved)
then trail(down_right, 1)
