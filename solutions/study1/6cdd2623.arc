# arc-evolve program, format 1
background(black)
then keep(rarest) | link(straight, scene | border) | add(scene | keep(rarest))
