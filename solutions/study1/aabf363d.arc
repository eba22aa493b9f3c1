# arc-evolve program, format 1
background(black)
then main | recolour(scene | rarest)
