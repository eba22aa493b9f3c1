# arc-evolve program, format 1
background(black)
then window(scene | pivot(clockwise, self) | dot)
