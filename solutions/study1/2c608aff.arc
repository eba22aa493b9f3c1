# arc-evolve program, format 1
background(colour)
then add(scene | link(straight, scene | keep(colour)))
