# arc-evolve program, format 1
background(black)
then append(box, right) | solid | regular
