# arc-evolve program, format 1
background(black)
then refit(scene | motley)
