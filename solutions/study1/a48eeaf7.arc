# arc-evolve program, format 1
background(black)
then cells | each(approach(scene | keep(red))) | union
