# arc-evolve program, format 1
background(black)
then keep(rarest) | ring(all) | recolour(red) | add(scene | keep(rarest))
