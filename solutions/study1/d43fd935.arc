# arc-evolve program, format 1
background(black)
then add(scene | link(straight, scene | keep(green)))
