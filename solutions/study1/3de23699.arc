# arc-evolve program, format 1
background(black)
then crop | recolour(scene | rarest) | trim
