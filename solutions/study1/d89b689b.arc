# arc-evolve program, format 1
background(black)
then keep(azure) | project(scene | drop(azure) | seep(scene | solid))
