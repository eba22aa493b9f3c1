# arc-evolve program, format 1
background(black)
then split_colours | each(recolour(grey) | gather(scene | keep(grey))) | union
