# arc-evolve program, format 1
background(black)
then keep(rarest) | add(scene | keep(rarest) | ring(all) | recolour(red))
