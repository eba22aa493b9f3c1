# arc-evolve program, format 1
background(black)
then window(scene | outside(scene | regular) | add(scene | nearest(scene | regular)))
