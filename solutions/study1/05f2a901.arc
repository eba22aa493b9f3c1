# arc-evolve program, format 1
background(black)
then keep(azure) | add(scene | keep(red) | approach(scene))
