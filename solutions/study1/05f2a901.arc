# arc-evolve program, format 1
background(black)
then keep(red) | approach(scene) | add(scene | keep(azure))
